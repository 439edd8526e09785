/** Which cases each table needs, what the papers print, and the verdicts. */
@NullMarked
package org.carryless.bench.suite;

import org.jspecify.annotations.NullMarked;
