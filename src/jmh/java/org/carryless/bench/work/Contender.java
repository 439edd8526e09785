package org.carryless.bench.work;

/** A case, ready to run. */
interface Contender {
    /** A new workload at the start of its sequence. */
    Workload start();

    /** Throws {@link IllegalStateException} if the results differ from those of an independent computation. */
    void check();
}
