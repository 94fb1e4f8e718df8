#include "profile/ProfileFile.h"
#include "support/Cli.h"
#include "support/Files.h"
#include "support/TestCrawler.h"

#include <QJsonDocument>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

QString fixture(const QString &name)
{
    return sourcePath("tests/fixtures/format-1/" + name);
}

/// Later versions may add to an object, but must keep what it had.
QString lostFrom(const QJsonObject &then, const QJsonObject &now)
{
    for (const QString &key : then.keys()) {
        if (then[key] != now[key])
            return key;
    }
    return {};
}

} // namespace

class FormatTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        QDir(m_cli.workspace().folder()).removeRecursively();
        QVERIFY(m_cli.workspace().create());
        writeFile(m_cli.workspace().databaseFile(), readFile(fixture("workspace.sqlite")));
    }

    void theWorkspaceGivesWhatItGaveThen_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("crawls") << QStringList{"status"};
        QTest::newRow("hits") << QStringList{"search", "creme OR 北京"};
        for (const char *table : {"urls", "documents", "links", "broken"})
            QTest::newRow(table) << QStringList{"export", table};
    }

    void theWorkspaceGivesWhatItGaveThen()
    {
        QFETCH(QStringList, command);
        const QList<QJsonObject> then = parseJsonLines(readFile(fixture(QTest::currentDataTag() + QString(".jsonl"))));
        const QList<QJsonObject> now = m_cli.run(command).objects();
        QVERIFY(!then.isEmpty());
        QCOMPARE(now.size(), then.size());
        for (qsizetype row = 0; row < then.size(); ++row)
            QCOMPARE(lostFrom(then[row], now[row]), "");
    }

    void itsCopiesCanBeCrawledAgain()
    {
        const QMap<QString, QString> documents = m_cli.documents();
        const CliResult replayed =
            m_cli.run({"crawl", "--profile", fixture("profile.crawl.json"), "--preset=offline-replay"});
        QCOMPARE(countOf(replayed.object(), "indexed"), documents.size());
        QCOMPARE(m_cli.documents(), documents);
        QCOMPARE(findDamage(m_cli.workspace()), "");
    }

    void theProfileKeepsEveryOption()
    {
        const QByteArray file = readFile(fixture("profile.crawl.json"));
        const Result<Profile> profile = profileFromJson(file);
        QVERIFY(profile);
        const auto optionsOf = [](const QByteArray &json) {
            return QJsonDocument::fromJson(json)["options"].toObject();
        };
        QVERIFY(optionsOf(file).size() > 50);
        QCOMPARE(lostFrom(optionsOf(file), optionsOf(toJson(*profile))), "");
    }

private:
    Cli m_cli;
};

QTEST_GUILESS_MAIN(FormatTest)
#include "FormatTest.moc"
