//! Values proved by search alone.
