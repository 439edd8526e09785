package org.carryless;

/** What the running time and memory accesses of a method can reveal about its scalars. Input points count as public. */
public enum Timing {
    /** No secret picks a branch or an address. */
    CONSTANT,
    /** Every step makes the same point operations, but secrets can pick their number, a branch or an address. */
    UNIFORM,
    /** The point operations of a step depend on secrets too. */
    VARIABLE
}
