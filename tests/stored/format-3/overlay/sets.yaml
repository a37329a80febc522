our_tools: [set.client_tools, web_search_20250305]
