package org.carryless.jca;

import java.math.BigInteger;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SignatureSpi;
import java.security.interfaces.ECKey;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.ECParameterSpec;

/** Stands in for a hardware token: its keys show their curve and keep their scalar, and it takes any key. */
public final class Token extends Provider {
    Token() {
        super("Token", "1", "a mock");
        put("Signature.SHA256withECDSA", Engine.class.getName());
        put("Signature.SHA256withECDSAinP1363Format", Engine.class.getName());
    }

    static PrivateKey handle(ECParameterSpec spec) {
        return new Handle(spec);
    }

    static ECPrivateKey withoutScalar(ECParameterSpec spec) {
        return new Sealed(spec);
    }

    private static class Handle implements PrivateKey, ECKey {
        private final ECParameterSpec spec;

        Handle(ECParameterSpec spec) {
            this.spec = spec;
        }

        @Override
        public ECParameterSpec getParams() {
            return spec;
        }

        @Override
        public String getAlgorithm() {
            return "EC";
        }

        @Override
        public String getFormat() {
            return null;
        }

        @Override
        public byte[] getEncoded() {
            return null;
        }
    }

    private static final class Sealed extends Handle implements ECPrivateKey {
        Sealed(ECParameterSpec spec) {
            super(spec);
        }

        @Override
        public BigInteger getS() {
            return null;
        }
    }

    @SuppressWarnings("deprecation")
    public static final class Engine extends SignatureSpi {
        @Override
        protected void engineInitVerify(PublicKey key) {}

        @Override
        protected void engineInitSign(PrivateKey key) {}

        @Override
        protected void engineUpdate(byte input) {}

        @Override
        protected void engineUpdate(byte[] input, int offset, int length) {}

        @Override
        protected byte[] engineSign() {
            return new byte[0];
        }

        @Override
        protected boolean engineVerify(byte[] signature) {
            return false;
        }

        @Override
        protected void engineSetParameter(String name, Object value) {}

        @Override
        protected Object engineGetParameter(String name) {
            return name;
        }
    }
}
