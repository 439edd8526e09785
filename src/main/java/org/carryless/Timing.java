package org.carryless;

/** What the running time and memory accesses of a method can reveal about its scalars. Input points count as public. */
public enum Timing {
    /** No secret picks a branch or an address. */
    CONSTANT,
    /** All steps are alike, but their number or their addresses depend on secrets. */
    UNIFORM,
    /** The steps themselves depend on secrets. */
    VARIABLE
}
