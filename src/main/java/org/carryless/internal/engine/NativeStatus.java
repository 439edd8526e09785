package org.carryless.internal.engine;

import java.io.IOException;
import java.math.BigInteger;
import org.carryless.internal.curve.Affine;
import org.carryless.internal.curve.Domain;
import org.carryless.internal.curve.Domains;
import org.carryless.internal.jni.Core;
import org.carryless.internal.jni.Loader;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of the one attempt to load the native core, made when {@link #get} is first called.
 *
 * @param instructionSet the instruction set in use, or "none"
 * @param failure why the core is not in use, or null if it is
 */
public record NativeStatus(String instructionSet, @Nullable String failure) {
    private static final class Holder {
        static final NativeStatus STATUS = load();
    }

    public static NativeStatus get() {
        return Holder.STATUS;
    }

    public boolean isAvailable() {
        return failure == null;
    }

    /** Whether the method gives the known answer (n - 2)G + G = -G. */
    public static boolean passesSelfTest(Domain domain, Engine engine, Method method) {
        Affine g = domain.generator();
        Affine product =
                method.multiply(g, domain.element(domain.order().value().subtract(BigInteger.TWO)));
        return engine.add(product, g).isSame(g.negate(-1));
    }

    private static NativeStatus load() {
        try {
            String backend = System.getProperty("carryless.backend", "native");
            if (!backend.equalsIgnoreCase("native")) {
                return failed("carryless.backend is set to " + backend);
            }
            String instructionSet = Loader.load();
            for (Domain domain : Domains.ALL) {
                NativeEngine engine = new NativeEngine(domain);
                if (!passesSelfTest(domain, engine, engine.method(Core.WEIERSTRASS, Core.MONTGOMERY))) {
                    return failed("the native core gives a wrong answer on " + domain.name());
                }
            }
            return new NativeStatus(instructionSet, null);
        } catch (IOException e) {
            return failed(String.valueOf(e.getMessage()));
        } catch (IllegalCallerException e) {
            return failed(
                    "the JVM denies native access; start it with --enable-native-access (" + e.getMessage() + ")");
        } catch (LinkageError | RuntimeException e) {
            return failed(e.toString());
        }
    }

    private static NativeStatus failed(String reason) {
        return new NativeStatus("none", reason);
    }
}
