#include "net/secrets/MessageCipher.h"

#include <QTest>

using namespace cw;

class MessageCipherTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheSameSecretReadsAnUnalteredMessage()
    {
        const MessageCipher cipher("sesame");
        const std::string message = cipher.encrypt("session=cookie");
        QVERIFY(!message.contains("cookie") && message != cipher.encrypt("session=cookie"));
        QCOMPARE(MessageCipher("sesame").decrypt(message), "session=cookie");
        QVERIFY(!MessageCipher("other").decrypt(message));
        for (size_t index = 0; index < message.size(); ++index) {
            std::string altered = message;
            altered[index] ^= 1;
            QVERIFY(!cipher.decrypt(altered) && !cipher.decrypt(message.substr(0, index)));
        }
    }
};

QTEST_GUILESS_MAIN(MessageCipherTest)
#include "MessageCipherTest.moc"
