package org.carryless.testing;

import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.util.ServiceLoader;
import org.carryless.Backend;
import org.carryless.jca.CarrylessProvider;

/** A program that needs only the library: it finds the provider as a service, installs it, signs and verifies. */
public final class Roundtrip {
    private Roundtrip() {}

    public static void main(String[] args) throws Exception {
        ServiceLoader.load(Provider.class).stream()
                .filter(service -> service.type() == CarrylessProvider.class)
                .forEach(service -> System.out.println("found " + service.get().getName() + " in "
                        + service.type().getModule()));
        CarrylessProvider.install();
        String results = ", " + signAndVerify("secp256r1") + ", " + signAndVerify("sect283k1");
        System.out.println("native " + Backend.NATIVE.isAvailable() + results);
    }

    private static String signAndVerify(String curve) throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec(curve));
        KeyPair pair = generator.generateKeyPair();
        Signature engine = Signature.getInstance("SHA256withECDSA");
        engine.initSign(pair.getPrivate());
        byte[] signature = engine.sign();
        engine.initVerify(pair.getPublic());
        return curve + " " + engine.verify(signature);
    }
}
