/** Finite fields and fixed-length integers, all as little-endian {@code long[]}. */
@NullMarked
package org.carryless.internal.field;

import org.jspecify.annotations.NullMarked;
