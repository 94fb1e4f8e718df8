#pragma once

#include "publish/SolrFlush.h"
#include "widgets/BackgroundRead.h"
#include "widgets/Dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QProgressBar;

namespace cw {

class PlainLabel;

/// Tests the connection to Solr, and flushes by hand. Closing it stops a flush, and the next goes on from there.
class SolrDialog : public Dialog
{
    Q_OBJECT

public:
    /// Whose documents it offers first: those of this profile, or of the crawl's.
    struct Subject {
        std::optional<Profile> profile;
        QString handle;
    };

    SolrDialog(QWidget *parent, Workspace workspace, NetworkSetup setup, const Subject &subject);

private:
    struct Choices {
        SolrLogin login;
        SeriesId series = SeriesId::None;
        QStringList collections;
    };

    using Task = std::function<Result<QString>(const NetworkSetup &, const FlushPlan &, const std::stop_token &)>;

    static Choices readChoices(Database &database, const Subject &subject);
    void offerLogin(const SolrLogin &login);
    void offer(const Choices &choices);
    void run(Task task);
    void test();
    void flush();
    void setBusy(bool isBusy);
    void showOutcome(const Result<QString> &outcome);

    const Workspace m_workspace;
    const NetworkSetup m_setup;
    const bool m_isForProfile;
    QLineEdit *m_address;
    QLineEdit *m_user;
    QLineEdit *m_password;
    QLineEdit *m_variable;
    QComboBox *m_what;
    QCheckBox *m_full;
    QProgressBar *m_progress;
    PlainLabel *m_outcome;
    QPushButton *m_test;
    QPushButton *m_flush;
    std::vector<Selection> m_selections;
    BackgroundRead<Choices> m_reading;
    Background<Result<QString>> m_work;
};

} // namespace cw
