/** A JCA provider for the ten NIST binary curves. */
@NullMarked
package org.carryless.jca;

import org.jspecify.annotations.NullMarked;
