#pragma once

#include "plan/ProfileDocument.h"
#include "profile/Import.h"
#include "widgets/Background.h"

class QAction;
class QMenu;

namespace cw {

/// The commands on profiles, with the questions that they ask first.
class ProfileActions : public QObject
{
    Q_OBJECT

public:
    ProfileActions(QWidget *window, Library library, PlanModel &model);

    ProfileDocument &document() { return m_document; }
    QAction *saveAction() const { return m_save; }
    QAction *importAction() const { return m_import; }
    void fill(QMenu &menu);

    /// Whatever the files are: one profile is opened, several or YaCy's are imported, and a list of URLs becomes the
    /// start. On an error, the open profile is untouched.
    void open(const QStringList &paths);
    void startAfresh();
    /// A profile that is not worth saving until it is edited. False if the user stays with the open one.
    bool startWith(Profile profile);
    /// False if the user wants to stay with the edits.
    bool settleEdits();

signals:
    /// A command has ended. If it made another profile the open one, the plan should come into sight.
    void settled(bool hasOpened);
    /// Empty if the command succeeded.
    void reported(const QString &error);

private:
    struct Reading {
        QStringList paths;
        std::vector<Imported> imports;
        bool isImport = false;
        bool isUrlList = false;
    };

    void askForImport();
    void read(const QStringList &paths, bool isImport);
    bool take(Reading reading);
    bool openOne(Profile profile, const QString &path);
    bool importAll(std::vector<Imported> imports);
    /// Nothing if the user cancels.
    std::optional<bool> acceptsRisks(const QStringList &risks);
    void fillExport(QMenu &menu);
    void saveAs(bool goesOnWithIt);
    QString addedRules() const;
    bool report(const Status &status);

    QWidget *m_window;
    const Library m_library;
    PlanModel &m_model;
    ProfileDocument m_document;
    QAction *m_save;
    QAction *m_import;
    /// Offered again until it has been imported without a fault.
    QString m_pasted;
    Background<Reading> m_reading;
};

} // namespace cw
