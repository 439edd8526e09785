package org.carryless.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyPairGeneratorSpi;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Optional;
import java.util.function.Supplier;
import org.carryless.Curve;
import org.carryless.SigningKey;
import org.jspecify.annotations.Nullable;

/** Generates key pairs. It extends the SPI, because the JCA never fails over from a {@code KeyPairGenerator}. */
final class EcKeyPairGenerator extends KeyPairGeneratorSpi {
    private Supplier<KeyPair> source = EcKeyPairGenerator::onDefaultCurve;

    @Override
    public void initialize(int bits, @Nullable SecureRandom random) {
        if (!choose(Curves.ofSize(bits), random)) {
            try {
                KeyPairGenerator other = fallback();
                other.initialize(bits, random);
                source = other::generateKeyPair;
            } catch (NoSuchAlgorithmException e) {
                throw new InvalidParameterException(e.getMessage());
            }
        }
    }

    @Override
    public void initialize(AlgorithmParameterSpec spec, @Nullable SecureRandom random)
            throws InvalidAlgorithmParameterException {
        if (!choose(Curves.of(spec), random)) {
            try {
                KeyPairGenerator other = fallback();
                other.initialize(spec, random);
                source = other::generateKeyPair;
            } catch (NoSuchAlgorithmException e) {
                throw new InvalidAlgorithmParameterException(e.getMessage(), e);
            }
        }
    }

    @Override
    public KeyPair generateKeyPair() {
        return source.get();
    }

    /** Takes the curve if there is one. */
    private boolean choose(Optional<Curve> curve, @Nullable SecureRandom given) {
        if (curve.isPresent()) {
            SecureRandom random = given != null ? given : new SecureRandom();
            source = () -> {
                SigningKey key = SigningKey.generate(curve.get(), random);
                return new KeyPair(new BinaryPublicKey(key.verifyingKey()), new BinaryPrivateKey(key));
            };
        }
        return curve.isPresent();
    }

    private static KeyPair onDefaultCurve() {
        try {
            return fallback().generateKeyPair();
        } catch (NoSuchAlgorithmException e) {
            throw new ProviderException(e.getMessage(), e);
        }
    }

    private static KeyPairGenerator fallback() throws NoSuchAlgorithmException {
        return KeyPairGenerator.getInstance("EC", Fallback.provider("KeyPairGenerator", "EC"));
    }
}
