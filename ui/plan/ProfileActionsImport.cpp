// Reading profiles from files and pasted text, and asking about their risks.

#include "plan/ImportDialog.h"
#include "plan/PlanModel.h"
#include "plan/ProfileActions.h"
#include "profile/ProfileFile.h"
#include "profile/UrlList.h"
#include "widgets/Question.h"

#include <QFileInfo>
#include <QPushButton>

namespace cw {

void ProfileActions::askForImport()
{
    auto *dialog = new ImportDialog(m_window, m_pasted);
    connect(dialog, &ImportDialog::filesChosen, this, [this](const QStringList &paths) { read(paths, true); });
    connect(dialog, &ImportDialog::textGiven, this, [this](const QString &text) {
        m_pasted = text;
        m_reading.start(
            [text](const std::stop_token &) { return Reading{{}, importFrom(tr("Pasted text"), text), true}; });
    });
    dialog->open();
}

void ProfileActions::read(const QStringList &paths, bool isImport)
{
    if (paths.isEmpty())
        return;
    m_reading.start([paths, isImport](const std::stop_token &) {
        Reading reading{paths, importFiles(paths), isImport};
        const bool isUnknown = reading.imports.size() == 1 && !reading.imports.front().faults.isEmpty() &&
                               !reading.imports.front().isFromYacy;
        reading.isUrlList =
            isUnknown && !paths.front().endsWith(".json") && loadUrlList({.listFile = paths.front().toStdString()});
        return reading;
    });
}

bool ProfileActions::take(Reading reading)
{
    if (reading.isUrlList) {
        m_model.edit([&reading](Profile &profile) {
            profile.mode = StartMode::File;
            profile.listFile = QFileInfo(reading.paths.front()).absoluteFilePath().toStdString();
        });
        return report(Status());
    }
    Imported &first = reading.imports.front();
    if (reading.imports.size() == 1 && !first.faults.isEmpty())
        return report(Error{tr("%1: %2").arg(first.place, first.faults.join('\n'))});
    if (reading.isImport || reading.imports.size() > 1 || first.isFromYacy)
        return importAll(std::move(reading.imports));
    return openOne(std::move(first.profile), QFileInfo(reading.paths.front()).absoluteFilePath());
}

bool ProfileActions::openOne(Profile profile, const QString &path)
{
    const bool isTrusted = m_library.profiles().contains(path) || ProfileDocument::recentFiles().contains(path);
    const auto accepted = isTrusted ? true : acceptsRisks(describeRisks(profile));
    if (!accepted || !settleEdits())
        return false;
    if (!*accepted)
        removeRisks(profile);
    // Without its risks it is no longer what the file says.
    m_document.show(std::move(profile), *accepted ? path : QString());
    return report(Status());
}

bool ProfileActions::importAll(std::vector<Imported> imports)
{
    QStringList risks;
    for (const Imported &imported : imports) {
        for (const QString &risk : imported.faults.isEmpty() ? describeRisks(imported.profile) : QStringList())
            risks << tr("%1: %2").arg(displayName(imported.profile), risk);
    }
    const auto accepted = acceptsRisks(risks);
    if (!accepted || !settleEdits())
        return false;

    QStringList lines;
    int saved = 0;
    for (Imported &imported : imports) {
        if (!*accepted)
            removeRisks(imported.profile);
        const Result<QString> path = imported.faults.isEmpty() ? m_library.addProfile(imported.profile) : Error();
        if (!path && imported.faults.isEmpty())
            imported.faults << path.error().message;
        if (path && ++saved == 1)
            m_document.show(imported.profile, *path);
        lines << describeImport(imported, path ? titleOfProfileFile(*path) : QString());
    }
    if (saved == std::ssize(imports))
        m_pasted.clear();
    emit m_document.filesChanged();
    showText(m_window, tr("Import report"),
             tr("Imported: %1 of %2. No crawl was started.").arg(saved).arg(imports.size()), lines.join('\n'));
    return report(Status()) && saved > 0;
}

std::optional<bool> ProfileActions::acceptsRisks(const QStringList &risks)
{
    constexpr qsizetype mostShown = 12;
    if (risks.isEmpty())
        return true;
    QMessageBox *box = newQuestion(
        m_window, tr("Accept these settings?"),
        risks.mid(0, mostShown).join('\n') +
            (risks.size() > mostShown ? '\n' + tr("And %1 more.").arg(risks.size() - mostShown) : QString()));
    QPushButton *accept = box->addButton(tr("Accept them"), QMessageBox::YesRole);
    QPushButton *refuse = box->addButton(tr("Leave them out"), QMessageBox::NoRole);
    accept->setObjectName("acceptRisks");
    refuse->setObjectName("refuseRisks");
    box->addButton(QMessageBox::Cancel);
    box->setDefaultButton(refuse);
    std::optional<bool> answer;
    connect(accept, &QPushButton::clicked, this, [&answer] { answer = true; });
    connect(refuse, &QPushButton::clicked, this, [&answer] { answer = false; });
    box->exec();
    return answer;
}

} // namespace cw
