find_package(Boost REQUIRED)
find_package(Threads REQUIRED)
_dropcade_add_layer(Base LINK Boost::boost Threads::Threads)
