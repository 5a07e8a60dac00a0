find_package(SQLite3 REQUIRED)
_dropcade_use_layer(Base)
_dropcade_add_layer(Store LINK Dropcade::Base SQLite::SQLite3)
