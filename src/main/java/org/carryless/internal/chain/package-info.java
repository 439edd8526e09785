/** Addition chains and scalar recodings. Nothing here sees a coordinate. */
@NullMarked
package org.carryless.internal.chain;

import org.jspecify.annotations.NullMarked;
