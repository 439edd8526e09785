/** Keys and curve parameters as DER and PEM. */
@NullMarked
package org.carryless.internal.keys;

import org.jspecify.annotations.NullMarked;
