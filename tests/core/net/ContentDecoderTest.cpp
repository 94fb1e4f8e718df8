#include "net/http/ContentDecoder.h"
#include "support/ContentEncoder.h"
#include "support/GeneratedSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

using State = ContentDecoder::State;

struct Decoding {
    State state = State::Incomplete;
    QByteArray output;
};

Decoding decodeInChunks(std::string_view codings, const QByteArray &input, qsizetype chunkSize)
{
    Decoding decoding;
    const auto decoder = ContentDecoder::create(codings, [&decoding](std::string_view bytes) {
        decoding.output.append(QByteArrayView(bytes));
        return true;
    });
    for (qsizetype offset = 0; offset < input.size() && decoding.state != State::Corrupt; offset += chunkSize)
        decoding.state = decoder->decode(input.mid(offset, chunkSize).toStdString());
    return decoding;
}

QByteArray generateText(int wordCount)
{
    QRandomGenerator random(1);
    return generateWords(random, wordCount).toUtf8();
}

} // namespace

class ContentDecoderTest : public QObject
{
    Q_OBJECT

private slots:
    void decodesCompleteStreamsAndDetectsTruncation_data()
    {
        QTest::addColumn<QByteArray>("label");
        for (const char *coding : {"gzip", "deflate", "br", "zstd"})
            QTest::newRow(coding) << QByteArray(coding).toUpper();
        QTest::newRow("raw-deflate") << QByteArray("deflate");
    }

    void decodesCompleteStreamsAndDetectsTruncation()
    {
        QFETCH(QByteArray, label);
        for (const QByteArray &text : {generateText(30'000), QByteArray(65'536, 'x')}) {
            const QByteArray encoded = encodeContent(QTest::currentDataTag(), text);
            for (const qsizetype chunkSize : {1, 1000, 1'000'000}) {
                for (const char *trailer : {"", "\n<!-- cached -->"}) {
                    const Decoding decoding = decodeInChunks(label.toStdString(), encoded + trailer, chunkSize);
                    QCOMPARE(decoding.state, State::Complete);
                    QCOMPARE(decoding.output, text);
                }
            }
            for (const qsizetype size : {qsizetype(1), encoded.size() / 2, encoded.size() - 1})
                QCOMPARE(decodeInChunks(label.toStdString(), encoded.first(size), 1000).state, State::Incomplete);
        }
    }

    void joinsConcatenatedStreams()
    {
        for (const char *coding : {"gzip", "zstd"}) {
            const QByteArray encoded = encodeContent(coding, "first ") + encodeContent(coding, "second");
            QCOMPARE(decodeInChunks(coding, encoded, 1).output, "first second");
            QCOMPARE(decodeInChunks(coding, encoded.chopped(2), 100).state, State::Incomplete);
        }
    }

    void undoesStackedCodingsInReverseOrder()
    {
        const QByteArray inner = encodeContent("br", generateText(100));
        QCOMPARE(decodeInChunks("br, identity, gzip", encodeContent("gzip", inner), 7).output, generateText(100));
        QCOMPARE(decodeInChunks("br, gzip", encodeContent("gzip", inner.chopped(9)), 7).state, State::Incomplete);
        QCOMPARE(decodeInChunks("gzip, gzip, gzip", inner, 7).state, State::Corrupt);
    }

    void ignoresUnknownLabels() { QVERIFY(!ContentDecoder::create("UTF-8, identity, none", {})); }

    void rejectsPlainTextThatIsLabelledGzip() { QCOMPARE(decodeInChunks("gzip", "<p>text", 7).state, State::Corrupt); }

    void stopsWhenTheSinkDoes()
    {
        int callCount = 0;
        const auto decoder = ContentDecoder::create("gzip", [&callCount](std::string_view) { return ++callCount < 2; });
        QCOMPARE(decoder->decode(encodeContent("gzip", QByteArray(10'000'000, 'x')).toStdString()), State::Stopped);
        QCOMPARE(callCount, 2);
    }
};

QTEST_GUILESS_MAIN(ContentDecoderTest)
#include "ContentDecoderTest.moc"
