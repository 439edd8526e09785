/** The commands of the benchmark jar. */
@NullMarked
package org.carryless.bench;

import org.jspecify.annotations.NullMarked;
