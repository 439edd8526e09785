/** Curves as data: constants, and the points and coefficients that formulas take. */
@NullMarked
package org.carryless.internal.curve;

import org.jspecify.annotations.NullMarked;
