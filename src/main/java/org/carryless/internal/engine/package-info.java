/** Whole multiplications: a chain on a line or group over a field, or a call to the native core. */
@NullMarked
package org.carryless.internal.engine;

import org.jspecify.annotations.NullMarked;
