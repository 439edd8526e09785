/** Conversions to and from Bouncy Castle, and a cross-check against it. Needs {@code bcprov} on the path. */
@NullMarked
package org.carryless.bc;

import org.jspecify.annotations.NullMarked;
