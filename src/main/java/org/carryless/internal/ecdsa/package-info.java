/** ECDSA, its nonces and its signature formats. */
@NullMarked
package org.carryless.internal.ecdsa;

import org.jspecify.annotations.NullMarked;
