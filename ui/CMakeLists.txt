rowan_library(rowan_ui FOLDER . PUBLIC rowan_report Qt6::Widgets Qt6::Charts PRIVATE Qt6::Svg)
