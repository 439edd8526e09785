package org.carryless.internal.engine;

import org.carryless.internal.chain.Montgomery;
import org.carryless.internal.curve.Affine;
import org.carryless.internal.field.Factor;
import org.carryless.internal.line.Form;

/** Montgomery's ladder on a line, then y-recovery. */
public record Ladder(JavaEngine engine, Form form) implements Method {
    @Override
    public Multiples prepare(Affine p) {
        Factor base = new Track(engine, form).line.enter(p.x);
        return k -> run(new Track(engine, form), p, base, k);
    }

    @Override
    public Affine multiply(Affine p, long[] k) {
        Track track = new Track(engine, form);
        return run(track, p, track.line.enter(p.x), k);
    }

    private Affine run(Track track, Affine p, Factor base, long[] k) {
        return track.recover(Montgomery.ladder(track.line, k, engine.bits(), base), p);
    }
}
