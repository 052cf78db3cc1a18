"""Frozen data types, shared by every layer and serialised alike by every interface."""
