module example {
    requires org.carryless;
}
