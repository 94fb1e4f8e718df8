#pragma once

#include "fetch/Secrets.h"
#include "plan/PlanModel.h"

#include <QTimer>

namespace cw {

/// Takes a user and password that were typed into a start URL out of the plan, and saves them as the host's login.
class LoginMover : public QObject
{
    Q_OBJECT

public:
    /// `field` is where the start URLs are typed.
    LoginMover(PlanModel &model, std::shared_ptr<Secrets> secrets, QWidget *field);

signals:
    void moved(const QString &note);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void move();

    PlanModel &m_model;
    const std::shared_ptr<Secrets> m_secrets;
    QWidget *const m_field;
    QTimer m_pause;
};

} // namespace cw
