/** Formulas on full points: addition laws, y-recovery and validation. */
@NullMarked
package org.carryless.internal.group;

import org.jspecify.annotations.NullMarked;
