/** Key exchanges as functions from bytes to bytes. */
@NullMarked
package org.carryless.internal.exchange;

import org.jspecify.annotations.NullMarked;
