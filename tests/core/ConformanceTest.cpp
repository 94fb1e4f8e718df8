#include "base/Ascii.h"
#include "base/Tr.h"
#include "parse/HtmlTokenizer.h"
#include "parse/LinkList.h"
#include "parse/MetaCharset.h"
#include "parse/Page.h"
#include "parse/RobotsRules.h"
#include "parse/Sitemap.h"
#include "support/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

QList<QJsonObject> cases(const char *name)
{
    return parseJsonLines(readFile(conformancePath(name)));
}

std::string utf8(const QJsonValue &value)
{
    return value.toString().toStdString();
}

std::string fromBase64(const QJsonValue &value)
{
    return QByteArray::fromBase64(value.toString().toLatin1()).toStdString();
}

QString describeLink(const QString &url, const QString &text, bool nofollow)
{
    return url + " [" + text + (nofollow ? "] nofollow" : "]");
}

std::string toBytes(QString text, bool isEscaped)
{
    static const QRegularExpression escape(R"(\\u([0-9A-Fa-f]{4}))");
    for (auto match = escape.match(text); isEscaped && match.hasMatch(); match = escape.match(text))
        text.replace(match.capturedStart(), match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
    return text.toStdString();
}

/// What the extractor consumes, in a form that can be compared. Text runs together across comments and doctypes.
struct Tokens {
    void addTag(const std::string &name, const std::map<std::string, std::string> &attributes, bool isSelfClosing)
    {
        pieces.push_back(name + (isSelfClosing ? "/" : ""));
        for (const auto &[key, value] : attributes)
            pieces.back().append(" ").append(key).append("=\"").append(value).append("\"");
        pieces.emplace_back();
    }

    std::vector<std::string> pieces{""}; ///< Text and tags in turn.
};

std::vector<std::string> expectedTokens(const QJsonArray &output, bool isEscaped)
{
    Tokens tokens;
    for (const auto &entry : output) {
        const QJsonArray token = entry.toArray();
        const std::string data = toBytes(token[1].toString(), isEscaped);
        if (token[0] == "Character") {
            tokens.pieces.back() += data;
        } else if (token[0] == "EndTag") {
            tokens.addTag('/' + data, {}, false);
        } else if (token[0] == "StartTag") {
            std::map<std::string, std::string> attributes;
            const QJsonObject given = token[2].toObject();
            for (auto attribute = given.begin(); attribute != given.end(); ++attribute)
                attributes[toBytes(attribute.key(), isEscaped)] = toBytes(attribute->toString(), isEscaped);
            tokens.addTag(data, attributes, token.size() > 3);
        }
    }
    return tokens.pieces;
}

std::vector<std::string> tokenize(const std::string &input, const QString &state, const std::string &lastStartTag)
{
    using Content = HtmlTokenizer::Content;
    using Token = HtmlTokenizer::Token;
    static const QMap<QString, Content> contents{{"RCDATA state", Content::Escapable},
                                                 {"RAWTEXT state", Content::Raw},
                                                 {"Script data state", Content::Script},
                                                 {"PLAINTEXT state", Content::Plaintext},
                                                 {"CDATA section state", Content::Cdata}};
    HtmlTokenizer tokenizer(input);
    if (contents.contains(state))
        tokenizer.expect(contents[state], lastStartTag);

    Tokens tokens;
    std::string storage;
    const auto nameOf = [&storage](std::string_view name) {
        return ascii::lowered(decodeSource(name, SourceContext::Raw, storage));
    };
    for (Token token = tokenizer.next(); token != Token::End; token = tokenizer.next()) {
        if (token == Token::Text) {
            tokens.pieces.back() += decodeSource(tokenizer.text(), tokenizer.textContext(), storage);
        } else if (token == Token::EndTag) {
            tokens.addTag('/' + nameOf(tokenizer.tagName()), {}, false);
        } else {
            std::map<std::string, std::string> attributes;
            for (const HtmlTokenizer::Attribute &attribute : tokenizer.attributes()) {
                const std::string name = nameOf(attribute.name);
                attributes[name] = decodeSource(tokenizer.attribute(attribute.name).value_or("missing"),
                                                SourceContext::Attribute, storage);
            }
            tokens.addTag(nameOf(tokenizer.tagName()), attributes, tokenizer.isSelfClosing());
        }
    }
    return tokens.pieces;
}

} // namespace

class ConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (!hasConformanceCases())
            QSKIP(noConformanceCases);
    }

    void robots()
    {
        QStringList wrong;
        int checked = 0;
        for (const QJsonObject &row : cases("robots/cases.jsonl")) {
            if (!row["standard"].toBool())
                continue;
            ++checked;
            const std::string file = row.contains("robots") ? utf8(row["robots"]) : fromBase64(row["robots_base64"]);
            const RobotsRules rules = RobotsRules::parse(file, utf8(row["agent"]));
            const auto url = Url::parse(utf8(row["url"]));
            if (!url || (rules.barringRule(url->pathAndQuery()) == nullptr) != row["allowed"].toBool())
                wrong << row["id"].toString();
        }
        QCOMPARE(wrong.join(' '), "");
        QVERIFY(checked > 400);
    }

    void urlsOtherThanFiles()
    {
        QStringList wrong;
        int checked = 0;
        for (const QJsonObject &row : cases("url/whatwg.jsonl") + cases("url/resolve.jsonl")) {
            const QString expected = row["href"].toString();
            const QString input = row["input"].toString();
            if (expected.startsWith("file:"))
                continue;
            ++checked;
            const auto base = Url::parse(utf8(row["base"]));
            const auto url = Url::parse(input.toStdString(), base ? &*base : nullptr);
            if (const QString actual = url ? toQString(url->href()) : ""; actual != expected)
                wrong << input + " gave " + actual;
        }
        qInfo("%d of %d right", checked - int(wrong.size()), checked);
        QCOMPARE(wrong.join('\n'), "");
        QVERIFY(checked > 240);
    }

    void tokenizer()
    {
        QStringList wrong;
        int checked = 0;
        for (const QJsonObject &row : cases("html/tokenizer.jsonl")) {
            const bool isEscaped = row["doubleEscaped"].toBool();
            const std::string input = toBytes(row["input"].toString(), isEscaped);
            for (const auto &state : row["initialStates"].toArray({"Data state"})) {
                ++checked;
                if (tokenize(input, state.toString(), utf8(row["lastStartTag"])) !=
                    expectedTokens(row["output"].toArray(), isEscaped))
                    wrong << row["id"].toString();
            }
        }
        QCOMPARE(wrong.join(' '), "");
        QVERIFY(checked > 5000);
    }

    void declaredCharsets()
    {
        const std::optional<Charset> fallback = Charset::fromLabel("windows-1252");
        QStringList wrong;
        for (const QJsonObject &row : cases("html/encoding.jsonl")) {
            const std::string data = fromBase64(row["data_base64"]);
            std::string_view bytes = data;
            std::optional<Charset> found = Charset::takeByteOrderMark(bytes);
            if (!found)
                found = findMetaCharset(bytes);
            if ((found ? found : fallback) != Charset::fromLabel(utf8(row["encoding"])))
                wrong << row["id"].toString();
        }
        QCOMPARE(wrong.join(' '), "");
    }

    void sitemaps()
    {
        const QJsonArray files = QJsonDocument::fromJson(readFile(conformancePath("sitemaps/expected.json"))).array();
        QVERIFY(!files.isEmpty());
        for (const auto &entry : files) {
            const QJsonObject file = entry.toObject();
            const Sitemap sitemap =
                parseSitemap(readFile(conformancePath("sitemaps/" + file["file"].toString())).toStdString(), 1'000'000);
            QStringList urls;
            for (const std::string &url : file["kind"] == "index" ? sitemap.sitemaps : sitemap.pages)
                urls << toQString(url);
            QCOMPARE(toQString(sitemap.fault), "");
            QCOMPARE(urls, file["urls"].toVariant().toStringList());
        }
    }

    void links()
    {
        const QJsonArray files = QJsonDocument::fromJson(readFile(conformancePath("html/links/expected.json"))).array();
        QVERIFY(!files.isEmpty());
        for (const auto &entry : files) {
            const QJsonObject file = entry.toObject();
            // We keep links without their fragments, and so only the first of those that differ in nothing else.
            QStringList expected;
            QSet<QString> seen;
            for (const auto &value : file["links"].toArray()) {
                const QJsonObject link = value.toObject();
                if (const QString url = link["url"].toString().section('#', 0, 0); !seen.contains(url))
                    expected << describeLink(*seen.insert(url), link["text"].toString(), link["nofollow"].toBool());
            }
            const auto url = Url::parse(utf8(file["url"]));
            QVERIFY(url);
            const Page page =
                parsePage(readFile(conformancePath("html/links/" + file["file"].toString())).toStdString(),
                          {"text/html", Charset::fromLabel(utf8(file["http_charset"]))}, url.value_or(Url()),
                          {.anchorText = true});
            QStringList actual;
            LinkListReader reader(page.links);
            while (const auto link = reader.next()) {
                if (link->kind == LinkKind::Anchor)
                    actual << describeLink(toQString(link->url), toQString(link->text), link->nofollow);
            }
            QCOMPARE(actual, expected);
        }
    }
};

QTEST_GUILESS_MAIN(ConformanceTest)
#include "ConformanceTest.moc"
