package example;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.util.Arrays;
import javax.crypto.KeyAgreement;
import org.carryless.Backend;
import org.carryless.jca.CarrylessProvider;

/** Signs, verifies and agrees as a service would. */
public final class Consumer {
    private Consumer() {}

    public static void main(String[] args) throws GeneralSecurityException {
        CarrylessProvider.install();
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("sect283k1"));
        KeyPair alice = generator.generateKeyPair();
        KeyPair bob = generator.generateKeyPair();

        Signature signature = Signature.getInstance("SHA256withECDSA");
        signature.initSign(alice.getPrivate());
        signature.update((byte) 1);
        byte[] signed = signature.sign();
        signature.initVerify(alice.getPublic());
        signature.update((byte) 1);
        require(signature.verify(signed), "the signature does not verify");
        require(Arrays.equals(agree(alice, bob), agree(bob, alice)), "the secrets differ");
        require(Backend.NATIVE.isAvailable(), "no native core: " + Backend.NATIVE.unavailableReason());
        System.out.println("Signed, verified and agreed in " + Backend.class.getModule());
    }

    private static byte[] agree(KeyPair own, KeyPair peer) throws GeneralSecurityException {
        KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
        agreement.init(own.getPrivate());
        agreement.doPhase(peer.getPublic(), true);
        return agreement.generateSecret();
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalStateException(otherwise);
        }
    }
}
