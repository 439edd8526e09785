package org.carryless.bench.report;

import java.util.List;

/** Text in columns. The first so many hold words and align left; the others hold figures. */
public record Table(int wordColumns, List<String> header, List<List<String>> rows) {
    public Table {
        for (List<String> row : rows) {
            if (row.size() != header.size()) {
                throw new IllegalArgumentException("row " + row + " does not fit " + header);
            }
        }
    }
}
