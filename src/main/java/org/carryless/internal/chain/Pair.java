package org.carryless.internal.chain;

/** A chain's result and a neighbour at a known distance, which together determine y. */
public record Pair<P>(P result, P next) {}
