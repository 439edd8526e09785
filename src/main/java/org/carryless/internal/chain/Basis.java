package org.carryless.internal.chain;

/** The four differences of a two-dimensional chain: P, Q, P + Q and P - Q. None is infinity. */
public record Basis<D>(D p, D q, D sum, D difference) {}
