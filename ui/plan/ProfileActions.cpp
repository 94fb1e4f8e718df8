#include "plan/ProfileActions.h"

#include "plan/PlanModel.h"
#include "policy/PlanSummary.h"
#include "profile/ProfileExport.h"
#include "profile/ProfileFile.h"
#include "widgets/Actions.h"
#include "widgets/Dialog.h"
#include "widgets/Question.h"

#include <QFileDialog>
#include <QMenu>

namespace cw {

namespace {

QString profileFilter()
{
    return ProfileActions::tr("Crawl profiles (*.crawl.json);;All files (*)");
}

} // namespace

ProfileActions::ProfileActions(QWidget *window, Library library, PlanModel &model)
    : QObject(window), m_window(window), m_library(std::move(library)), m_model(model), m_document(m_library, model),
      m_save(newAction(this, "save", tr("&Save profile"), QKeySequence::Save)),
      m_import(newAction(this, "import", tr("&Import..."))),
      m_reading([this](Reading reading) { emit settled(take(std::move(reading))); })
{
    connect(m_save, &QAction::triggered, this, [this] { report(m_document.save()); });
    connect(m_import, &QAction::triggered, this, &ProfileActions::askForImport);
}

void ProfileActions::fill(QMenu &menu)
{
    menu.addAction(tr("&New profile"), QKeySequence::New, this, &ProfileActions::startAfresh);
    menu.addAction(tr("&Open profile..."), QKeySequence::Open, this,
                   [this] { open(QFileDialog::getOpenFileNames(m_window, tr("Open profile"), {}, profileFilter())); });
    QMenu *recent = menu.addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    menu.addSeparator();
    menu.addAction(m_save);
    menu.addAction(tr("Save profile &as..."), QKeySequence::SaveAs, this, [this] { saveAs(true); });
    menu.addAction(tr("D&uplicate profile"), this, [this] { emit settled(report(m_document.duplicate())); })
        ->setObjectName("duplicate");
    menu.addAction(tr("Rena&me profile..."), this,
                   [this] {
                       askForText(m_window, tr("Rename profile"), tr("New name:"), displayName(m_model.profile()),
                                  [this](const QString &name) { report(m_document.rename(name)); });
                   })
        ->setObjectName("rename");
    QAction *remove = menu.addAction(tr("&Delete profile..."), this, [this] {
        confirm(m_window, tr("Delete the profile \"%1\"?").arg(displayName(m_model.profile())),
                tr("The file %1 is deleted. Crawls that were started from it stay.").arg(m_document.path()),
                tr("Delete"), [this] { report(m_document.remove()); });
    });
    remove->setObjectName("delete");
    menu.addSeparator();
    menu.addAction(m_import);
    fillExport(*menu.addMenu(tr("&Export")));

    const auto showFiles = [this, recent, remove] {
        remove->setEnabled(!m_document.path().isEmpty());
        recent->clear();
        for (const QString &path : ProfileDocument::recentFiles())
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { open({path}); });
        recent->setEnabled(!recent->isEmpty());
    };
    connect(&m_document, &ProfileDocument::filesChanged, this, showFiles);
    showFiles();
}

void ProfileActions::fillExport(QMenu &menu)
{
    menu.addAction(tr("As a &profile file..."), this, [this] { saveAs(false); });
    menu.addAction(tr("As a &YaCy call..."), this,
                   [this] {
                       const YacyCall call = toYacyCall(m_model.profile());
                       const QStringList introduction{tr("Change the address to that of your YaCy peer."), call.caveat,
                                                      addedRules()};
                       showText(m_window, tr("YaCy call"), introduction.join('\n').trimmed(), call.url);
                   })
        ->setObjectName("exportYacy");
    menu.addAction(tr("As a &command line..."), this,
                   [this] {
                       showText(m_window, tr("Command line"),
                                (tr("For a POSIX shell.") + '\n' + addedRules()).trimmed(),
                                toCommandLine(m_model.profile()));
                   })
        ->setObjectName("exportCommand");
}

QString ProfileActions::addedRules() const
{
    const Result<Lines> exclusions = m_library.exclusionLines();
    const QStringList rules = describeAddedRules({}, exclusions ? *exclusions : Lines());
    return rules.isEmpty() ? QString() : tr("%1\nThey are not part of the export.").arg(rules.join('\n'));
}

void ProfileActions::saveAs(bool goesOnWithIt)
{
    QFileDialog dialog(m_window, goesOnWithIt ? tr("Save profile as") : tr("Export profile"), {}, profileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(profileSuffix);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().front();
    if (report(goesOnWithIt ? m_document.saveAs(path) : saveProfile(m_model.profile(), path)) && !goesOnWithIt &&
        !addedRules().isEmpty())
        tell(m_window, addedRules());
}

void ProfileActions::startAfresh()
{
    startWith({});
}

bool ProfileActions::startWith(Profile profile)
{
    const bool mayGo = settleEdits();
    if (mayGo) {
        m_document.show(std::move(profile), {});
        m_model.history().setClean();
    }
    emit settled(mayGo);
    return mayGo;
}

void ProfileActions::open(const QStringList &paths)
{
    read(paths, false);
}

bool ProfileActions::settleEdits()
{
    if (!m_document.isModified())
        return true;
    QMessageBox *box = newQuestion(m_window, tr("Save the profile \"%1\"?").arg(displayName(m_model.profile())),
                                   tr("Your changes to it are lost if you do not."));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    const int answer = box->exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && report(m_document.save()));
}

bool ProfileActions::report(const Status &status)
{
    emit reported(getErrorMessage(status));
    return bool(status);
}

} // namespace cw
