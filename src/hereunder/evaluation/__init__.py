"""Measuring the methods: data sets, metrics, resumable runs and reports."""
