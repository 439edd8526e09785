/** The ways to time a workload: JMH forks, alternating batches, and single calls for Welch's test. */
@NullMarked
package org.carryless.bench.measure;

import org.jspecify.annotations.NullMarked;
