/** The native core's loader and declarations. */
@NullMarked
package org.carryless.internal.jni;

import org.jspecify.annotations.NullMarked;
