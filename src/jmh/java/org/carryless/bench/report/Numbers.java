package org.carryless.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.carryless.bench.measure.Estimate;

/** How figures are written. */
public final class Numbers {
    /** A cell with nothing to show. */
    public static final String NONE = "-";

    private Numbers() {}

    /** Three significant digits. */
    public static String rounded(double value) {
        BigDecimal rounded = new BigDecimal(value).round(new MathContext(3));
        return fixed(rounded.doubleValue(), value == 0 ? 0 : Math.max(0, rounded.scale() + 3 - rounded.precision()));
    }

    public static String fixed(double value, int decimals) {
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }

    /** As in "20.4 ±3%". */
    public static String withError(Estimate e) {
        return rounded(e.value()) + " ±" + (long) Math.ceil(100 * e.error() / e.value()) + "%";
    }

    /** A fraction as in "+5.1%". */
    public static String signedPercent(double fraction) {
        return String.format(Locale.ROOT, "%+.1f%%", 100 * fraction);
    }

    /** As in "4 min 05 s". */
    public static String duration(double seconds) {
        long whole = Math.round(seconds);
        return whole < 60 ? whole + " s" : String.format(Locale.ROOT, "%d min %02d s", whole / 60, whole % 60);
    }
}
