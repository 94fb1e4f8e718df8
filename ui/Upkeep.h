#pragma once

#include "service/AutoFlush.h"
#include "service/Scheduler.h"

namespace cw {

class Api;
class Banner;

/// What runs for as long as the window is open: schedules, automatic flushes and the HTTP API.
class Upkeep : public QObject
{
    Q_OBJECT

public:
    Upkeep(Controller &controller, Banner &errors);
    ~Upkeep() override;

    /// Starts, moves or ends the API, as the workspace's settings now say.
    void serveApi();

signals:
    /// For the status bar; empty clears it.
    void noted(const QString &note);

private:
    Controller &m_controller;
    Banner &m_errors;
    QString m_flushFault;
    Scheduler m_scheduler;
    AutoFlush m_flushes;
    std::unique_ptr<Api> m_api;
};

} // namespace cw
