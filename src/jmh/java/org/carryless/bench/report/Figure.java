package org.carryless.bench.report;

/** A chart with a title. */
public interface Figure {
    String title();

    /** An inline SVG element, styled by the page. */
    String svg();
}
