#include "store/Checkpointer.h"
#include "store/Schema.h"
#include "support/Files.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

using namespace cw;
using namespace cw::test;

class CheckpointerTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        writeFile(file(), {});
        m_writer = std::make_unique<Database>(file(), Database::Access::Write);
        prepareForWriting(*m_writer);
        m_writer->run("CREATE TABLE filler (bytes BLOB)");
    }

    void cleanup() { m_writer.reset(); }

    void aFullLogStartsAgain()
    {
        m_writer->limitLog(limit);
        int most = 0;
        for (int commit = 0; commit < commits; ++commit) {
            commitTenPages();
            most = std::max(most, m_writer->pagesInLog());
        }
        QVERIFY(most >= limit && most < limit + 20);
        QVERIFY(QFileInfo(file() + "-wal").size() < int64_t(limit + 20) * 8300);
        QCOMPARE(rows(), commits);
    }

    void aReaderDelaysThatAndNothingFails()
    {
        m_writer->limitLog(limit);
        Database reader(file(), Database::Access::Read);
        reader.run("BEGIN");
        QCOMPARE(reader.number("SELECT count(*) FROM filler"), 0);
        for (int commit = 0; commit < commits; ++commit)
            commitTenPages();
        QVERIFY(m_writer->pagesInLog() >= 10 * commits);
        reader.run("COMMIT");
        commitTenPages();
        commitTenPages();
        QVERIFY(m_writer->pagesInLog() < limit);
        QCOMPARE(rows(), commits + 2);
    }

    void theBackgroundCopiesTheLog()
    {
        Checkpointer checkpointer(*m_writer, file());
        for (int commit = 0; commit < commits; ++commit)
            commitTenPages();
        constexpr int64_t written = int64_t(commits) * 80'000;
        QVERIFY(QFileInfo(file()).size() < written);
        checkpointer.start();
        QTRY_VERIFY(QFileInfo(file()).size() > written);
        QVERIFY(checkpointer.emptyLog());
        QCOMPARE(QFileInfo(file() + "-wal").size(), 0);
        QCOMPARE(rows(), commits);
    }

private:
    static constexpr int limit = 100;
    static constexpr int commits = 50;

    QString file() const { return m_folder->filePath("db"); }
    void commitTenPages() { m_writer->run("INSERT INTO filler VALUES (randomblob(82000))"); }
    int64_t rows() const { return Database(file(), Database::Access::Read).number("SELECT count(*) FROM filler"); }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Database> m_writer;
};

QTEST_GUILESS_MAIN(CheckpointerTest)
#include "CheckpointerTest.moc"
