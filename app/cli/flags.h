#pragma once

#include "base/text.h"

#include <QStringList>

namespace rowan::cli::verb {

// The commands that are named outside their own row of the table.
inline const QString ask = u"ask"_s;
inline const QString sql = u"sql"_s;
inline const QString exportChat = u"export"_s;
inline const QString replay = u"replay"_s;
inline const QString models = u"models"_s;
inline const QString help = u"help"_s;
inline const QString version = u"version"_s;

} // namespace rowan::cli::verb

namespace rowan::cli::flag {

// Each flag is spelt once, here.
inline const QString answer = u"answer"_s;
inline const QString baseUrl = u"base-url"_s;
inline const QString chart = u"chart"_s;
inline const QString clear = u"clear"_s;
inline const QString dateOrder = u"date-order"_s;
inline const QString decimal = u"decimal"_s;
inline const QString deleteChat = u"delete"_s;
inline const QString encoding = u"encoding"_s;
inline const QString envFile = u"env-file"_s;
inline const QString execute = u"execute"_s;
inline const QString help = u"help"_s;
inline const QString hiddenSheets = u"hidden-sheets"_s;
inline const QString json = u"json"_s;
inline const QString language = u"language"_s;
inline const QString longForm = u"long"_s;
inline const QString maxCost = u"max-cost"_s;
inline const QString model = u"model"_s;
inline const QString noCache = u"no-cache"_s;
inline const QString noCode = u"no-code"_s;
inline const QString noReview = u"no-review"_s;
inline const QString noSave = u"no-save"_s;
inline const QString provider = u"provider"_s;
inline const QString question = u"question"_s;
inline const QString questions = u"questions"_s;
inline const QString quiz = u"quiz"_s;
inline const QString rename = u"rename"_s;
inline const QString scale = u"scale"_s;
inline const QString share = u"share"_s;
inline const QString stack = u"stack"_s;
inline const QString stream = u"stream"_s;
inline const QString table = u"table"_s;
inline const QString text = u"text"_s;
inline const QString timeout = u"timeout"_s;
inline const QString version = u"version"_s;

inline const QStringList switches{clear,  hiddenSheets, longForm, json,   noCache, noCode, noReview,
                                  noSave, quiz,         stack,    stream, text,    version};
inline const QStringList withValue{answer,    baseUrl, chart,    dateOrder, decimal, deleteChat,
                                   encoding,  envFile, language, maxCost,   model,   provider,
                                   questions, rename,  scale,    share,     table,   timeout};

inline const QStringList forReading{dateOrder, decimal, encoding, hiddenSheets,
                                    longForm,  noCache, stack,    text};
inline const QStringList forSaving{chart, scale, table};
inline const QStringList forConnecting{baseUrl, envFile, model, provider, share};
inline const QStringList forAsking{language, maxCost, noReview, noSave, question, questions, stream, timeout};

} // namespace rowan::cli::flag
