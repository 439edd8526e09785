/** Formulas on points up to sign, one class per coordinate form. */
@NullMarked
package org.carryless.internal.line;

import org.jspecify.annotations.NullMarked;
