/** Tables and charts, as text and as HTML. */
@NullMarked
package org.carryless.bench.report;

import org.jspecify.annotations.NullMarked;
