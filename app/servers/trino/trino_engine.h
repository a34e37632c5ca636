#pragma once

#include "servers/trino/client.h"

#include <QMap>

namespace rowan::trino {

/// Runs queries on one server's open tables.
class Engine : public ServerEngine
{
public:
    Engine(const Address &server, Parser parser) : m_client(server), m_parser(std::move(parser)) {}

    void prepare(const QMap<QString, RemoteTable> &tables, std::chrono::milliseconds limit) override;
    Result<QueryRun> run(const QString &sql, const QString &destination, const Progress &progress,
                         const Cancel &cancel) override;

private:
    Client m_client;
    Parser m_parser;
    QMap<QString, RemoteTable> m_tables;
    std::chrono::milliseconds m_limit{};
};

} // namespace rowan::trino
