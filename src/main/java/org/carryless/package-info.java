/** Scalar multiplication on binary elliptic curves. Start at {@link org.carryless.Curve}. */
@NullMarked
package org.carryless;

import org.jspecify.annotations.NullMarked;
