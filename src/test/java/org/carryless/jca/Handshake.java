package org.carryless.jca;

import java.io.File;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.KeyStore;
import java.util.concurrent.FutureTask;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;

/** Sends a byte over TLS 1.2 to its own server on loopback. Both ends use the key store and password given. */
final class Handshake {
    private Handshake() {}

    public static void main(String[] args) throws Exception {
        CarrylessProvider.install();
        char[] password = args[1].toCharArray();
        KeyStore store = KeyStore.getInstance(new File(args[0]), password);
        KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
        keys.init(store, password);
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        SSLContext tls = SSLContext.getInstance("TLSv1.2");
        tls.init(keys.getKeyManagers(), trust.getTrustManagers(), null);

        InetAddress loopback = InetAddress.getLoopbackAddress();
        try (ServerSocket server = tls.getServerSocketFactory().createServerSocket(0, 1, loopback)) {
            FutureTask<Integer> received = new FutureTask<>(() -> {
                try (Socket socket = server.accept()) {
                    return socket.getInputStream().read();
                }
            });
            new Thread(received).start();
            try (SSLSocket client = (SSLSocket) tls.getSocketFactory().createSocket(loopback, server.getLocalPort())) {
                client.getOutputStream().write(42);
                SSLSession session = client.getSession();
                System.out.println(session.getProtocol() + " " + session.getCipherSuite());
                System.out.println(session.getPeerCertificates()[0].getPublicKey());
                System.out.println("received " + received.get());
            }
        }
    }
}
