#include "profile/Library.h"
#include "profile/ProfileFile.h"
#include "support/Files.h"
#include "support/TestSite.h"
#include "ui/Application.h"
#include "widgets/Banner.h"
#include "widgets/Dialog.h"

#include <QDropEvent>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSpinBox>
#include <QTest>
#include <QTimer>

using namespace cw;
using namespace cw::test;

namespace {

QStringList titlesIn(const QString &workspace)
{
    QStringList titles;
    for (const QString &path : Library(workspace).profiles())
        titles << titleOfProfileFile(path);
    return titles;
}

/// For a question that blocks its caller.
void answerNext(Application &app, const std::function<void(QMessageBox &)> &answer)
{
    auto *timer = new QTimer(&app.window);
    timer->callOnTimeout([timer, answer] {
        if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
            timer->stop();
            answer(*box);
        }
    });
    timer->start(10);
}

} // namespace

class ProfilesTest : public QObject
{
    Q_OBJECT

private slots:
    void aBrokenProfileLeavesTheOpenOneAlone()
    {
        const QTemporaryDir folder;
        QVERIFY(saveProfile({.startUrls = {"good.test"}}, folder.filePath("good.crawl.json")));
        writeFile(folder.filePath("bad.crawl.json"), "{\"options\": {\"<b>colour</b>\": 1}}");
        Application app(folder.filePath("workspace"));
        app.window.openFiles({folder.filePath("good.crawl.json")});
        QTRY_COMPARE(app.profile().startUrls, Lines{"good.test"});
        app.window.openFiles({folder.filePath("bad.crawl.json")});
        QTRY_VERIFY(
            app.find<Banner>("errors")->text().contains("bad.crawl.json: There is no option \"<b>colour</b>\""));
        QCOMPARE(app.find<Banner>("errors")->findChild<QLabel *>()->textFormat(), Qt::PlainText);
        QCOMPARE(app.profile().startUrls, Lines{"good.test"});
        QCOMPARE(app.find<QMenu>("recent")->actions().front()->text(), folder.filePath("good.crawl.json"));
    }

    void renamesDuplicatesDeletesAndAsksAboutEdits()
    {
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.type("crawlingURL", "a.test");
        app.find<QSpinBox>("retries")->setValue(7);
        app.click("save");
        app.find<QAction>("rename")->trigger();
        app.dialog<QInputDialog>()->setTextValue("Docs");
        app.dialog<QInputDialog>()->accept();
        app.find<QAction>("duplicate")->trigger();
        QCOMPARE(titlesIn(workspace.path()), (QStringList{"Docs copy", "Docs"}));
        for (const QString &path : Library(workspace.path()).profiles())
            QVERIFY(*profileFromJson(readFile(path)) ==
                    (Profile{.name = titleOfProfileFile(path), .startUrls = {"a.test"}, .retries = 7}));

        app.type("crawlingURL", "b.test");
        bool wasAsked = false;
        answerNext(app, [&wasAsked](QMessageBox &box) {
            wasAsked = true;
            box.button(QMessageBox::Cancel)->click();
        });
        app.choose("Docs");
        QTRY_VERIFY(wasAsked);
        QCOMPARE(app.profile().startUrls, Lines{"b.test"});
        answerNext(app, [](QMessageBox &box) { box.button(QMessageBox::Save)->click(); });
        app.choose("Docs");
        QTRY_COMPARE(app.profile().name, "Docs");
        QVERIFY(readFile(Library(workspace.path()).profiles().front()).contains("b.test"));

        app.find<QAction>("delete")->trigger();
        app.find<QPushButton>("confirm")->click();
        QCOMPARE(titlesIn(workspace.path()), QStringList{"Docs copy"});
    }

    void aPresetOfOnesOwnSurvivesARestart()
    {
        const QTemporaryDir workspace;
        {
            Application app(workspace.path());
            app.type("crawlingURL", "a.test");
            app.find<QSpinBox>("retries")->setValue(7);
            emit app.find<QMenu>("presets")->aboutToShow();
            app.find<QAction>("savePreset")->trigger();
            app.dialog<QInputDialog>()->setTextValue("Stubborn");
            app.dialog<QInputDialog>()->accept();
        }
        Application app(workspace.path());
        app.type("crawlingURL", "b.test");
        emit app.find<QMenu>("presets")->aboutToShow();
        app.find<QAction>("Stubborn")->trigger();
        QVERIFY(app.profile() == (Profile{.startUrls = {"b.test"}, .retries = 7}));
    }

    void droppedCallsAreImportedAfterAQuestionAndNeverStarted_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::newRow("accepted") << "acceptRisks";
        QTest::newRow("left out") << "refuseRisks";
    }

    void droppedCallsAreImportedAfterAQuestionAndNeverStarted()
    {
        QFETCH(QString, answer);
        const TestSite site;
        const QTemporaryDir folder;
        const QByteArray call = "crawlingstart=1&range=domain&crawlingURL=" + site.url().toUtf8();
        writeFile(folder.filePath("calls.txt"),
                  call + "&deleteold=on&crawlOrder=on\n" + call + "&mustmatch=(.)%5C1\n" + call);
        Application app(folder.filePath("workspace"));
        answerNext(app, [&answer](QMessageBox &box) { box.findChild<QPushButton *>(answer)->click(); });
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(folder.filePath("calls.txt"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&app.window, &enter);
        QApplication::sendEvent(&app.window, &drop);

        auto *report = app.dialog<Dialog>();
        const QString text = report->findChild<QPlainTextEdit *>()->toPlainText();
        QVERIFY(text.contains("line 2: refused") && text.contains("crawlOrder"));
        saveScreenshot(*report, "import-report");
        report->close();
        QCOMPARE(titlesIn(folder.filePath("workspace")).size(), 2);
        QCOMPARE(app.profile().deleteOld, answer == "acceptRisks" ? DeleteOld::On : DeleteOld::Off);
        QCOMPARE(app.crawlStates(), QStringList());
        QCOMPARE(site.mostInFlight(), 0);

        QVERIFY(Library(folder.filePath("workspace")).setExclusions({".*/logout"}));
        app.find<QAction>("exportYacy")->trigger();
        QVERIFY(app.dialog<Dialog>()->findChild<QPlainTextEdit *>()->toPlainText().contains("Crawler_p.html?"));
        QVERIFY(app.dialog<Dialog>()->findChild<QLabel *>()->text().contains(".*/logout"));
    }

private:
    TemporarySettings m_settings;
};

QTEST_MAIN(ProfilesTest)
#include "ProfilesTest.moc"
