/** Figures that are counted and not timed: operations, registers and clock cycles in hardware. */
@NullMarked
package org.carryless.bench.model;

import org.jspecify.annotations.NullMarked;
